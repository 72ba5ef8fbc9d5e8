package tex

import (
	"regexp"
	"strings"
	"unicode/utf8"
)

// Plain spells a formula in ordinary characters, for places such as a page's title: 2^p \cdot n is 2ᵖ · n.
// A command that it does not know, such as \log, gives its name.
func Plain(formula string) string {
	s := speller{token.FindAllString(formula, maxLength)}
	var out strings.Builder
	for len(s.tokens) > 0 {
		out.WriteString(s.next())
	}
	return strings.Join(strings.Fields(out.String()), " ")
}

var token = regexp.MustCompile(`(?s)\\[A-Za-z]+|\\.|.`)

// A speller holds the tokens that are still to be spelt.
type speller struct{ tokens []string }

// skip passes a token if it is next.
func (s *speller) skip(token string) bool {
	found := len(s.tokens) > 0 && s.tokens[0] == token
	if found {
		s.tokens = s.tokens[1:]
	}
	return found
}

func (s *speller) until(closing string) (text string) {
	for len(s.tokens) > 0 && !s.skip(closing) {
		text += s.next()
	}
	return text
}

func (s *speller) argument() string {
	for s.skip(" ") {
	}
	return s.next()
}

// next spells one character, group, or command with its arguments.
func (s *speller) next() string {
	if len(s.tokens) == 0 {
		return ""
	}
	token := s.tokens[0]
	s.tokens = s.tokens[1:]
	switch token {
	case "{":
		return s.until("}")
	case "}", "$", `\`:
		return ""
	case "~", "&":
		return " "
	case "^":
		return script("^", s.argument(), superscripts)
	case "_":
		return script("_", s.argument(), subscripts)
	}
	if name, ok := strings.CutPrefix(token, `\`); ok {
		return s.command(name)
	}
	return token
}

var (
	styles = regexp.MustCompile(`^(?:(?:math|text)[a-z]*|[bB]igg?[lrm]?|[a-z]+style|(?:no)?limits|bold(?:symbol)?|` +
		`bm|rm|bf|it|cal|mbox|boxed|!)$`)
	accents = pairs("bar \u0304 overline \u0305 hat \u0302 widehat \u0302 tilde \u0303 widetilde \u0303 vec \u20d7 " +
		"dot \u0307 not \u0338")
)

func (s *speller) command(name string) string {
	switch name {
	case ",", ";", ":", " ", `\`, "quad", "qquad":
		return " "
	case "left", "right", "middle":
		s.skip(".")
		return ""
	case "color", "textcolor", "label", "tag", "phantom", "hspace", "begin", "end":
		s.argument()
		return ""
	case "operatorname":
		s.skip("*")
		return s.argument()
	case "frac", "dfrac", "tfrac", "cfrac":
		return bracket(s.argument()) + "/" + bracket(s.argument())
	case "binom", "dbinom", "tbinom":
		return "C(" + s.argument() + ", " + s.argument() + ")"
	case "sqrt":
		if s.skip("[") {
			return script("", s.until("]"), superscripts) + "√" + bracket(s.argument())
		}
		return "√" + bracket(s.argument())
	case "pmod":
		return " (mod " + s.argument() + ")"
	case "bmod", "mod":
		return " mod "
	case "mathbb":
		return doubleStruck.Replace(s.argument())
	}
	switch {
	case accents[name] != "":
		return s.argument() + accents[name]
	case operators[name] != "":
		return " " + operators[name] + " "
	case symbols[name] != "":
		return symbols[name]
	case styles.MatchString(name):
		return ""
	case len(name) > 1 && len(s.tokens) > 0 && (s.tokens[0] == "{" || strings.HasPrefix(s.tokens[0], `\`)):
		return name + " "
	}
	return name
}

var simple = regexp.MustCompile(`^(?:\d+|\pL\pM*|.)?$`)

// bracket keeps a part together where the layout did.
func bracket(part string) string {
	if part = strings.TrimSpace(part); simple.MatchString(part) {
		return part
	}
	return "(" + part + ")"
}

// script raises or lowers a part if Unicode can, and otherwise marks it.
func script(mark, part string, small map[string]string) string {
	var out strings.Builder
	for _, r := range strings.ReplaceAll(part, " ", "") {
		if small[string(r)] == "" {
			return mark + bracket(part)
		}
		out.WriteString(small[string(r)])
	}
	return out.String()
}

// pairs reads "name value name value …".
func pairs(list string) map[string]string {
	table := map[string]string{}
	words := strings.Fields(list)
	for i := 0; i < len(words); i += 2 {
		table[words[i]] = words[i+1]
	}
	return table
}

// letters pairs the characters of two strings.
func letters(from, to string) map[string]string {
	table := map[string]string{}
	for _, r := range from {
		_, size := utf8.DecodeRuneInString(to)
		table[string(r)] = to[:size]
		to = to[size:]
	}
	return table
}

var (
	superscripts = letters("0123456789+-=()abcdefghijklmnoprstuvwxyz′*∘", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ′*°")
	subscripts   = letters("0123456789+-=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ")
	doubleStruck = strings.NewReplacer("N", "ℕ", "Z", "ℤ", "Q", "ℚ", "R", "ℝ", "C", "ℂ", "P", "ℙ", "F", "𝔽", "E", "𝔼")

	operators = pairs(`cdot · times × div ÷ pm ± mp ∓ oplus ⊕ otimes ⊗ ominus ⊖ odot ⊙ circ ∘ cup ∪ cap ∩ setminus ∖
		land ∧ wedge ∧ lor ∨ vee ∨ le ≤ leq ≤ leqslant ≤ ge ≥ geq ≥ geqslant ≥ lt < gt > ll ≪ gg ≫ ne ≠ neq ≠ equiv ≡
		approx ≈ sim ∼ simeq ≃ cong ≅ propto ∝ prec ≺ succ ≻ in ∈ notin ∉ ni ∋ subset ⊂ subseteq ⊆ supset ⊃ supseteq ⊇
		mid | nmid ∤ parallel ∥ perp ⊥ to → rightarrow → longrightarrow → gets ← leftarrow ← leftrightarrow ↔ mapsto ↦
		implies ⇒ Rightarrow ⇒ Leftarrow ⇐ iff ⇔ Leftrightarrow ⇔ coloneqq ≔ over /`)
	symbols = pairs(`alpha α beta β gamma γ delta δ epsilon ε varepsilon ε zeta ζ eta η theta θ vartheta ϑ iota ι kappa κ
		lambda λ mu μ nu ν xi ξ pi π rho ρ sigma σ tau τ upsilon υ phi φ varphi φ chi χ psi ψ omega ω
		Gamma Γ Delta Δ Theta Θ Lambda Λ Xi Ξ Pi Π Sigma Σ Phi Φ Psi Ψ Omega Ω aleph ℵ ell ℓ N ℕ Z ℤ R ℝ
		infty ∞ emptyset ∅ varnothing ∅ forall ∀ exists ∃ neg ¬ lnot ¬ partial ∂ nabla ∇ prime ′ ast * star ⋆ colon :
		sum ∑ prod ∏ int ∫ bigoplus ⨁ bigcup ⋃ bigcap ⋂ dots … ldots … cdots ⋯ uparrow ↑ downarrow ↓ square □ triangle △
		lfloor ⌊ rfloor ⌋ lceil ⌈ rceil ⌉ langle ⟨ rangle ⟩ lbrace { rbrace }
		vert | lvert | rvert | Vert ‖ lVert ‖ rVert ‖ | ‖`)
)
