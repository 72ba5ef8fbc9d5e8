package exact

import (
	"errors"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
)

// A Statement is some text that rests on the games.
type Statement struct {
	Kind   Kind
	Source *fault.Source
}

// A Kind is a way in which a statement is read.
type Kind int

const (
	Claim     Kind = iota // A claim is comparisons with semicolons between them, which must hold.
	Condition             // A condition is written as a claim is, but need not hold.
	Quote                 // A quote is a code span that starts with =, which may be an expression to print.
	Formula               // A formula is TeX with values in it.
	Remark                // A remark is any other comment. It must not be a claim that is mistyped.
)

// A Verdict is what a statement comes to.
type Verdict struct {
	Held, LeftAlone int     // These count the comparisons that are true, and those that cannot be checked.
	Unmet           bool    // The statement is a condition, and does not hold.
	False           []error // These comparisons are false, but might not be with other games.
	Missing         []error // These values do not exist, but might with other games.
	Unfixable       error   // No other game could mend this.

	roughSigns []symbol // These are the = signs of a formula that are only nearly true as it is printed.
	hedged     bool     // The formula may not state its comparisons as facts, so only what rounding does to them is checked.
}

// Sound reports whether there is nothing to mend.
func (v Verdict) Sound() bool { return v.False == nil && v.Missing == nil && v.Unfixable == nil }

// Err returns all that there is to mend.
func (v Verdict) Err() error {
	return errors.Join(errors.Join(v.Missing...), errors.Join(v.False...), v.Unfixable)
}

func (v *Verdict) add(m *mistake, source *fault.Source) {
	switch {
	case m == nil:
	case m.unreadable || m.constant || errors.Is(m, fault.ErrReported):
		v.Unfixable = errors.Join(v.Unfixable, m.in(source))
	default:
		v.Missing = append(v.Missing, m.in(source))
	}
}

// Test works a statement out.
func (s Statement) Test(lookup Lookup) (v Verdict) {
	switch {
	case s.Kind == Claim || s.Kind == Condition:
		return testClaims(s.Source, lookup, s.Kind == Condition)
	case s.Kind == Formula:
		return testFormula(s.Source, lookup)
	case s.Kind == Quote && IsQuote(s.Source.Text, lookup):
		_, err := quote(s.Source.Text, lookup)
		v.add(err, s.Source)
	case s.Kind == Remark && isNearClaim(s.Source.Text, lookup):
		v.Unfixable = s.Source.TrimSpace().At(0).Errorf("this looks like a claim or a condition, but would do nothing; " +
			"start the comment with “expect:” or “if:”, or with “note:” if it is neither")
	}
	return v
}

// Read reports only what is unreadable in a statement, whether or not it holds. So the lookup may give any value of the right sort.
func (s Statement) Read(lookup Lookup) error {
	if s.Kind == Condition { // A condition would stop at its first false part, and leave the rest unread.
		s.Kind = Claim
	}
	return s.Test(lookup).Unfixable
}

// Claims parts some text at its semicolons, so that a false claim is tied only to its own games.
func Claims(source *fault.Source) (claims []Statement) {
	for _, span := range claimText.FindAllStringIndex(source.Text, -1) {
		claims = append(claims, Statement{Claim, source.Cut(span[0], span[1])})
	}
	if claims == nil { // An empty claim is kept, so that testing it gives the fault.
		return []Statement{{Claim, source}}
	}
	return claims
}

// Expectations reads the YAML key expect: claims, or a map such as {n: 12} that stands for this.n = 12.
func Expectations(node input.Node) (claims []Statement, err error) {
	if !node.IsMap() {
		source, err := node.Passage()
		if source == nil {
			return nil, err
		}
		return Claims(source), nil
	}
	pairs, err := node.Pairs()
	errs := []error{err}
	for _, pair := range pairs {
		value, err := pair.Value.Joined()
		if errs = append(errs, err); err == nil {
			right := strings.ReplaceAll(value.Text, ";", ",") // A semicolon here parts piles, and not claims.
			claim := node.Place().Source.Passage(
				fault.Piece{Text: "this.", From: pair.Key.Place().Offset}, fault.Piece{Text: pair.Value.Key + " = ", From: pair.Key.Place().Offset},
				fault.Piece{Text: right, From: pair.Value.Place().Offset})
			claims = append(claims, Statement{Claim, claim})
		}
	}
	return claims, errors.Join(errs...)
}
