package comment

import (
	"strings"
	"testing"
)

func TestOnlyCodeThatMeansToMayShowAComment(t *testing.T) {
	const fence, span, arrow = "this fence is not closed", "the comment after this backtick", "this may be an arrow"
	// Each has some words of its fault, or "" if it has none. An apostrophe stands for a backtick.
	for text, want := range map[string]string{
		"A\n\n'''go\nx\n''\n\n{SECRET}":                          "3:1: " + fence,
		"~~~\nx\n\n{if:a}SECRET{endif}":                          "1:1: " + fence,
		"{if:a}\n'''\nx\n\n{endif}":                              "2:1: " + fence,
		"'''go\nx\n\n'''figure\nkind: board\n'''":                "1:1: " + fence,
		"'''go\nx\n\n{SECRET}\n\n'''go\ny\n'''":                  "1:1: " + fence,
		"'''go\nx\n''\n\n{SECRET}\n\n'''\ny\n'''":                "9:1: " + fence,
		"'''\nx\n\n{SECRET}\n\n'''\ny\n'''\n\n'''go\nz\n'''":     "8:1: " + fence,
		"> '''\n> x\n> {SECRET}\n\nA":                            "1:3: " + fence,
		"{note}\n\n'''go\nx":                                     "",
		"'''html\n{shown} -->\n'''":                              "",
		"''''md\n'''figure\n{shown}\n'''\n''''":                  "",
		"'''figure\nanswer: A{note}":                             "",
		"Call 'perfect {if:a}SECRET{else}B{endif} or 'any'.":     "1:6: " + span,
		"A ''pile” has {SECRET} a ''stone”.":                     "1:3: " + span,
		"It's easy. {SECRET}\nDon't worry.":                      "1:3: " + span,
		"Lost =g.n'{SECRET}'=g.p'.":                              "1:10: " + span,
		"Type '{shown}', and \\' too.":                           "",
		"Type '{if:a}A{endif}', from '<!--' to '-->'.":           "",
		"Type '{shown}'.\n\nA lone ' is text. {note}":            "",
		"<!--\n- 3 --> 1\n- SECRET\n-->\nWords.":                 "4:1: " + arrow,
		"<!-- 3 --> 1\n\n# SECRET --> Words.":                    "3:10: " + arrow,
		"{if:a}A<-- else -->SECRET{endif}.":                      arrow,
		"'''go\nx\n\n{SECRET}\n\n1. A\n\n   '''go\n   y\n   '''": "1:1: " + fence,
		"SECRET -->\n\nWords.":                                   "1:8: " + arrow,
		"<pre>\nA <!-- SECRET\n</pre>":                           "2:3: this is not a whole comment",
		"So 3 --> 1.\n{note} And 1 \\--> 0.":                     "",
		"So <-- SECRET --> it ends. {note}":                      "1:15: " + arrow,
	} {
		_, err := find(strings.ReplaceAll(text, "'", "`"))
		if want == "" && err != nil || want != "" && (err == nil || !strings.Contains(err.Error(), want)) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}
