package tex

import "testing"

func TestPlain(t *testing.T) {
	for formula, want := range map[string]string{
		`2^p \cdot n`:                        "2ᵖ · n",
		`a_1\oplus a_{n+1}\le 2^{Q+1}`:       "a₁ ⊕ aₙ₊₁ ≤ 2^(Q+1)",
		`\frac{n+1}{2} = \tfrac12\sqrt{x}`:   "(n+1)/2 = 1/2√x",
		`\operatorname{mex}\{0, \omega\}`:    "mex{0, ω}",
		`\mathcal{P} \subset \mathbb N`:      "P ⊂ ℕ",
		`\left(\log_2 \M\right) \pmod{4}`:    "(log₂ M) (mod 4)",
		`\textcolor{red}{1{,}000}\text{ up}`: "1,000 up",
		`}{x^`:                               "x",
	} {
		if got := Plain(formula); got != want {
			t.Errorf("%s: got %q, want %q", formula, got, want)
		}
	}
}
