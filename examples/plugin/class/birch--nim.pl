use Games::Nim::Perfect; # This module was on the student's own machine, and was not handed in.
print best_move(<STDIN>);
