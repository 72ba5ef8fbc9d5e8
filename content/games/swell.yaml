title: The stones swell
about: |
  Emptying the smallest pile is the cheapest way to double all the rest.
  Here `=swell.n` stones become `=swell.peak_n`, and the measure falls all the while.
  <!-- expect: swell.peak_n > swell.n; swell.alpha = smallest; swell.factor = 2 -->
piles: 1..11
alpha: smallest
