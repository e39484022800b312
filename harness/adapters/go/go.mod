module adapter

go 1.27
