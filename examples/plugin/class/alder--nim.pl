my @heaps = split ' ', do { local $/; <STDIN> };
my $sum = 0;
$sum ^= $_ for map { $_ + 0 } @heaps;
for my $i (0 .. $#heaps) {
    my $left = ($heaps[$i] + 0) ^ $sum;
    next if $left >= $heaps[$i];
    print $i + 1, ' ', $heaps[$i] - $left, "\n";
    exit;
}
print "lose\n";
