title: Can the stones swell?
about: |
  <!-- if: this.peak_n > this.n -->
  They can. Here `=this.n` stones become `=this.peak_n`, and the measure falls all the while.
  <!-- endif -->
piles: 1..11
alpha: smallest
