"""Spreads a survey over a Spark cluster, and prints the merged result as JSON.

    spark-submit spark/survey.py SHARDS PATH [PARSER or OPTION of `repcheck survey`]...

Each machine needs `repcheck` on its PATH, the parsers' toolchains, and the files at PATH.
"""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from pyspark.sql import SparkSession

# Past this exit code, a parser could not run.
LAST_CODE_WITH_RESULTS = 2


def repcheck(*arguments: str) -> subprocess.CompletedProcess[bytes]:
    ran = subprocess.run(["repcheck", *arguments, "--format=json"], capture_output=True)
    if not ran.stdout or not 0 <= ran.returncode <= LAST_CODE_WITH_RESULTS:
        cause = ran.stderr.decode(errors="replace")
        raise RuntimeError(f"repcheck {arguments[0]} exited {ran.returncode}: {cause}")
    return ran


def merge(results: list[bytes], *options: str) -> subprocess.CompletedProcess[bytes]:
    with TemporaryDirectory() as folder:
        paths = [Path(folder, f"{number}.json") for number in range(len(results))]
        for path, result in zip(paths, results, strict=True):
            path.write_bytes(result)
        return repcheck("merge", *map(str, paths), *options)


def main(shards: int, path: str, arguments: list[str]) -> int:
    def survey(part: int) -> bytes:
        # Spark gives each task one CPU. Each writes rows of its own, where the name has `{shard}`.
        own = [word.replace("{shard}", str(part)) for word in arguments]
        return repcheck("survey", path, *own, f"--shard={part}/{shards}", "--jobs=1").stdout

    with SparkSession.builder.appName("repcheck survey").getOrCreate() as spark:
        parts = spark.sparkContext.parallelize(range(1, shards + 1), shards).map(survey)
        joined = parts.treeReduce(lambda one, other: merge([one, other], "--partial").stdout)
    whole = merge([joined])
    sys.stdout.buffer.write(whole.stdout)
    return whole.returncode


if __name__ == "__main__":
    match sys.argv[1:]:
        case [shards, path, *arguments] if shards.isdecimal() and int(shards) > 0:
            if "--rows" in " ".join(arguments) and "{shard}" not in " ".join(arguments):
                sys.exit("the shards would overwrite each other's rows: put {shard} in the name")
            sys.exit(main(int(shards), str(Path(path).absolute()), arguments))
        case _:
            sys.exit(__doc__)
