package markdown

import (
	"regexp"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

var (
	frontOpening   = regexp.MustCompile(`^\s*---[ \t]*\n`)
	frontClosing   = regexp.MustCompile(`(?m)^(?:---|\.\.\.)[ \t]*$\n?`)
	frontKey       = regexp.MustCompile(`^(?:\s*#.*\n)*\s*["']?[\w -]+["']?\s*:`)
	looksLikeProse = regexp.MustCompile(`(?m)^#|\S\n\n|\A\n+\S`)
	tomlOpening    = regexp.MustCompile(`^\s*\+\+\+[ \t]*\n`)
)

// SplitFrontMatter separates a file's YAML, which may be empty, from its Markdown.
func SplitFrontMatter(source *fault.Source) (front, body *fault.Source, err error) {
	none := source.Cut(0, 0)
	if tomlOpening.MatchString(source.Text) {
		return none, source, source.At(0).Errorf("front matter is YAML here, not TOML; " +
			"put “key: value” lines between two lines of ---")
	}
	start := len(frontOpening.FindString(source.Text))
	if start == 0 {
		return none, source, nil
	}
	rest := source.Text[start:]
	closing := frontClosing.FindStringIndex(rest)
	hasKey := frontKey.MatchString(rest)
	switch {
	case closing == nil && hasKey:
		return none, source, source.At(start - 1).Errorf("the front matter is never closed; end it with a line of ---")
	case closing == nil || !hasKey && looksLikeProse.MatchString(rest[:closing[0]]):
		return none, source, nil // The page just starts with a rule.
	}
	end := start + closing[1]
	return source.Cut(start, start+closing[0]), source.Cut(end, len(source.Text)), nil
}
