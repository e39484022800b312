# The loop of repcheck's adapter protocol 1: JSON lines on standard input and output.
package Protocol;

use strict;
use warnings;

use JSON::PP     ();
use List::Util   qw(max min);
use MIME::Base64 qw(decode_base64);

my $JSON      = JSON::PP->new->utf8;
my $LARGEST   = 1e308;
my $ANY_QUERY = { agent => 'repcheck', url => 'https://example.com/' };

# Answers requests until the input ends. The callbacks take and give strings of bytes.
#
# parse($robots, $agent, $robots_url) runs once for each agent and origin of a request.
# allows($rules, $agent, $url) gives true or false. sitemaps($rules) is optional, and gives a list.
# So is crawl_delay($rules, $agent, $url), which gives seconds or undef.
sub serve {
    my (%adapter) = @_;
    binmode STDIN;
    binmode STDOUT;
    local $| = 1;
    send_line( { protocol => 1, runtime => sprintf( 'Perl %vd', $^V ), %adapter{qw(name version decoding)} } );
    while ( my $line = <STDIN> ) {

        # JSON::PP is slow on long strings, so the file is lifted out first.
        my $lifted  = $line =~ s/"robots":"([^"\\]*)"/"robots":null/ ? $1 : undef;
        my $request = $JSON->decode($line);
        send_line( answer( \%adapter, $request, decode_base64( $lifted // $request->{robots} ) ) );
    }
    return;
}

sub answer {
    my ( $adapter, $request, $robots ) = @_;
    my %parsed;
    my $rules_for = sub {
        my ( $agent, $url ) = @{ $_[0] }{qw(agent url)};
        my $origin = $url =~ m{^([^/?#]*//[^/?#]*)} ? $1 : 'https://example.com';
        return $parsed{$agent}{$origin} //= $adapter->{parse}->( $robots, $agent, "$origin/robots.txt" );
    };

    my %reply = ( id => $request->{id}, verdicts => [], errors => [] );
    for my $query ( @{ $request->{queries} } ) {
        utf8::encode($_) for @{$query}{qw(agent url)};
        my $verdict =
          eval { $adapter->{allows}->( $rules_for->($query), @{$query}{qw(agent url)} ) ? 'allow' : 'disallow' };
        push @{ $reply{errors} },   $verdict ? undef : text($@);
        push @{ $reply{verdicts} }, $verdict // 'error';
    }
    if ( $adapter->{sitemaps} && $request->{sitemaps} ) {
        my @listed = eval { $adapter->{sitemaps}->( $rules_for->( $request->{queries}[0] // $ANY_QUERY ) ) };
        $reply{sitemaps} = [ map { text($_) } @listed ];
    }
    if ( $adapter->{crawl_delay} && $request->{crawl_delays} ) {
        for my $query ( @{ $request->{queries} } ) {
            my $seconds = eval { $adapter->{crawl_delay}->( $rules_for->($query), @{$query}{qw(agent url)} ) };
            push @{ $reply{crawl_delays} }, finite($seconds);
        }
    }
    return \%reply;
}

# JSON has no infinity and no NaN.
sub finite {
    my ($seconds) = @_;
    return defined $seconds && $seconds == $seconds ? max( -$LARGEST, min( 0 + $seconds, $LARGEST ) ) : undef;
}

sub text {
    my $text = "$_[0]";
    utf8::decode($text);
    return $text =~ s/\n\z//r;
}

sub send_line {
    my ($message) = @_;
    return print $JSON->encode($message) . "\n";
}

1;
