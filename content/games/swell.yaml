title: The stones swell
about: |
  Emptying the smallest pile takes few stones away and doubles all the rest.
  Here `=swell.n` stones become `=swell.peak_n`, and the measure falls all the while.
  <!-- expect: swell.peak_n > swell.n; swell.alpha = smallest; swell.factor = 2 -->
piles: 1..11
alpha: smallest
