package exact

import (
	"regexp"
	"slices"
	"strings"
)

// A formula may state a condition, a modulus or a guess, and then its comparisons need not hold. There is no
// end to the ways of writing those, so what is listed here is the opposite: the little that is known to be harmless.

// harmless matches what is not arithmetic, and yet changes the meaning of nothing outside its own side.
var harmless = regexp.MustCompile(`^(?:\pL|[\d.,{}\\!]*\d|\.\.+|[][()!|*'…]|\\[{}%]|\\(?:val|M|[cl]?dots|infty|pm|sum|prod|bigoplus|log|max|min|gcd|` +
	`[lr](?:floor|ceil|vert)|alpha|beta|gamma|delta|Delta|lambda|mu|pi|sigma|omega))$`)

// remark matches a tag that is words, such as "mod 3" or "rounded". A tag is otherwise passed over.
var remark = regexp.MustCompile(`\\tag\*?\{[^}]*\pL\pL`)

// word matches letters that spell a word. Any other two letters, such as pn, are a product.
var word = regexp.MustCompile(`^(?:...+|if|or|is|in|as|no)$`)

func (s symbol) familiar() bool {
	return s.isRelation() || s.isOperator() || spaces[s.text] != 0 || arity[s.text] > 0 || harmless.MatchString(s.text)
}

func (s symbol) isLetter() bool {
	return len(s.text) == 1 && 'a' <= s.text[0]|0x20 && s.text[0]|0x20 <= 'z'
}

// isConjunction reports whether a symbol is a word that only goes on from one statement to the next.
func (s symbol) isConjunction() bool {
	if s.text != `\text` {
		return false
	}
	return slices.Contains([]string{"and", "but", "so", "hence", "since", "because"}, strings.Trim(spell(s.args[0]), ","))
}

func spell(all []symbol) (text string) {
	for _, s := range all {
		text += s.text
	}
	return text
}

// asserts reports whether a formula states its comparisons as facts, and not as conditions or guesses.
func asserts(all []symbol) bool {
	shown := slices.DeleteFunc(slices.Clone(all), func(s symbol) bool { return s.space() != 0 && s.space() != stop })
	depth, letters := 0, ""
	for i, s := range shown {
		depth += map[string]int{"(": 1, "[": 1, `\{`: 1, ")": -1, "]": -1, `\}`: -1}[s.text]
		before, after := symbol{text: ";"}, symbol{text: ";"}
		if i > 0 {
			before = shown[i-1]
		}
		if i+1 < len(shown) {
			after = shown[i+1]
		}
		if letters += s.text; !s.isLetter() {
			letters = ""
		}
		switch {
		case !s.familiar() || depth < 0:
			return false
		case word.MatchString(letters) || s.text == `\operatorname` && spell(s.args[0]) == "mod":
			return false
		case s.isRelation() && (depth > 0 || before.isRelation() || before.isOperator()): // This is no comparison, as in P(a = b), => or ->.
			return false
		case s.text == `\text` && !s.isConjunction() && (i > 0 || !after.isRelation()): // Words are harmless only as the first side, where they name something.
			return false
		case s.text != `\text` && s.text != `\operatorname` && s.text != "_" && s.space() == 0 && slices.ContainsFunc(s.args, func(arg []symbol) bool { return !asserts(arg) }):
			return false
		}
	}
	return depth == 0
}

// showsBinary reports whether a formula has a number in binary, or a nim-sum, which is often written so.
func showsBinary(all []symbol) bool {
	for i, s := range all {
		base := s.text == "_" && spell(s.args[0]) == "2" && i > 0 && !all[i-1].isLetter()
		if base || operators[s.text] == '⊕' || s.value != nil && s.value.Binary || len(s.text) > 1 && s.text[0] == '0' && bitsOnly(s.text) {
			return true
		}
	}
	return false
}

func bitsOnly(text string) bool { return strings.Trim(text, "01") == "" }

// units are things that a game counts. Any other word after a number may change it, as “dozen” does.
var units = strings.Fields("stone pile move turn explosion doubling digit game position")

// unitInFont matches a unit that is set in some other way than by \text, as in \mathrm{stones}.
var unitInFont = regexp.MustCompile(`^\\(?:math[a-z]{2}|text[a-z]+|mbox|operatorname)\s*\{\W*(?:` +
	strings.Join(units, "|") + `)s?\W*\}`)

// withoutUnits passes over the unit in 13 \text{ stones}. A formula that has two different units keeps them.
func withoutUnits(all []symbol) []symbol {
	var kept []symbol
	found := ""
	for i, s := range all {
		unit := ""
		if s.text == `\text` {
			unit = strings.TrimSuffix(strings.Trim(spell(s.args[0]), `.,;:~\ `), "s")
		}
		// After a wide space, a word with more to follow may be the name that starts another statement.
		passable := narrow
		if i+1 == len(all) || all[i+1].space()&(stop|row) != 0 {
			passable |= wide
		}
		end := len(kept)
		for end > 0 && kept[end-1].space()&passable != 0 {
			end--
		}
		afterNumber := end > 0 && (kept[end-1].isNumber() || kept[end-1].value != nil || kept[end-1].text == ")" || kept[end-1].text == "^")
		switch {
		case !afterNumber || !slices.Contains(units, unit):
			kept = append(kept, s)
		case found != "" && found != unit:
			return all
		default:
			found, kept = unit, kept[:end]
		}
	}
	return kept
}
