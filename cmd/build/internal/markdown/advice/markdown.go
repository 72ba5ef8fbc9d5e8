package advice

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/rawhtml"
)

var (
	footnoteMark  = regexp.MustCompile(`\[\^[^\[\]\s]+\]`)
	spacedAddress = regexp.MustCompile(`(!?)\[[^\[\]]*\]\(\s*` +
		`([^()<>"\s]+(?: +(?:[^()<>"\s]|\(\w+\))+)+)(?: +"[^"]*")?\s*\)`)
	addressLike    = regexp.MustCompile(`^(?:#|https?:|\.*/)|\.[A-Za-z]\w+(?:#.*)?$`)
	fenceStart     = regexp.MustCompile("(?m)^ *```")
	markdownInHTML = regexp.MustCompile(`(?m)(?:^|\s)\*\*?[^\s*][^*\n]*\*(?:\W|$)|^[ |:]*-+[ :]*\|[-| :]*$|` +
		`\[[^\[\]\n]+\]\([^()\s]*[./#][^()\s]*\)|` + footnoteMark.String() + `|^(?:#+|[-*>]|1\.) \S+`)
)

// checkMarkdown looks for Markdown that just misses.
func (c checker) checkMarkdown(prose *fault.Source, block ast.Node) {
	if block.Kind() == rawhtml.KindBlock {
		const unread = "as on GitHub, Markdown straight after a block's tag is shown as typed; " +
			"put a blank line between them"
		if matches := unescaped(markdownInHTML, prose.Text); len(matches) > 0 {
			c.Warn(prose.At(matches[0][0]), unread)
		} else if fence := fenceStart.FindStringIndex(c.Lines(block).Text); fence != nil && !block.(*rawhtml.Block).Pre {
			c.Warn(c.Lines(block).At(fence[0]), unread)
		}
		return
	}
	if !strings.Contains(prose.Text, "[") { // This spares most blocks the search.
		return
	}
	for _, match := range unescaped(footnoteMark, prose.Text) {
		c.Warn(prose.At(match[0]), `there is no footnote %[1]s; `+
			`add a line that starts “%[1]s: ”, or write \[ for a bracket`, fault.Clip(prose.Text[match[0]:match[1]], 60))
	}
	for _, match := range unescaped(spacedAddress, prose.Text) {
		address := prose.Text[match[4]:match[5]]
		isImage := match[3] > match[2]
		isDialect := strings.Contains(address, "{") || strings.Contains(address, " =")
		if !isDialect && (isImage || addressLike.MatchString(address)) {
			c.Warn(prose.At(match[4]), "a space ends an address, so this is shown as typed; write %s",
				fault.Clip(strings.ReplaceAll(address, " ", "%20"), 200))
		}
	}
}
