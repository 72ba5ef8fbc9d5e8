title: The stones swell
about: >
  Emptying the smallest pile takes few stones away and doubles a great many.
  Here `=swell.n` stones become `=swell.peak_n`, and the measure falls all the while.
piles: 1..11
alpha: smallest
