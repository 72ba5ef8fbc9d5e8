package comment

import (
	"strings"
	"testing"
)

func TestCodeMayNotSwallowACommentOrAFigure(t *testing.T) {
	const fence, span = "this fence is not closed", "a backtick in this paragraph has no partner"
	// Each has some words of its fault, or "" if it has none. An apostrophe stands for a backtick.
	for text, want := range map[string]string{
		"A\n\n'''go\nx\n''\n\n{SECRET}":                      "3:1: " + fence,
		"~~~\nx\n\n{if:a}SECRET{endif}":                      "1:1: " + fence,
		"{if:a}\n'''\nx\n\n{endif}":                          "2:1: " + fence,
		"'''go\nx\n\n'''figure\nkind: board\n'''":            "1:1: " + fence,
		"'''go\nx\n\n{SECRET}\n\n'''go\ny\n'''":              "1:1: " + fence,
		"'''go\nx\n''\n\n{SECRET}\n\n'''\ny\n'''":            "1:1: " + fence,
		"> '''\n> x\n> {SECRET}\n\nA":                        "1:3: " + fence,
		"{note}\n\n'''go\nx":                                 "",
		"'''html\n{shown}\n'''":                              "",
		"''''md\n'''figure\n{shown}\n'''\n''''":              "",
		"'''figure\nanswer: A{note}":                         "",
		"Call 'perfect {if:a}SECRET{else}B{endif} or 'any'.": "1:6: " + span,
		"Type '{shown}', and \\' too.":                       "",
		"Type '{shown}'.\n\nA lone ' is text. {note}":        "",
	} {
		_, err := find(strings.ReplaceAll(text, "'", "`"))
		if want == "" && err != nil || want != "" && (err == nil || !strings.Contains(err.Error(), want)) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}
