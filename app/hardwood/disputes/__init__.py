"""What a commissioner needs beyond a bare audit: the league's cards, plain words, two accounts compared, a page."""
