use strict;
use warnings;

use LWP::RobotUA;

if ( "@ARGV" eq '--version' ) {
    print LWP::RobotUA->VERSION, "\n";
    exit;
}

my ( $start, $agent, $timeout ) = @ARGV;
my $ua = LWP::RobotUA->new( agent => $agent, from => 'robot@example.com', timeout => $timeout );

# It would wait a minute after robots.txt. The constructor takes a delay of 0 for that default.
$ua->delay(0);
print $ua->get($start)->status_line, "\n";
