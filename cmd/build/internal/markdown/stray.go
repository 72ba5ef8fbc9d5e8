package markdown

import (
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/formulas"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/rawhtml"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
)

// strayFinder warns of what was plainly meant as mathematics or markup, and would be shown as typed.
type strayFinder struct{}

func (strayFinder) Transform(document *ast.Document, _ text.Reader, pc parser.Context) {
	r := readingOf(pc)
	for _, node := range syntax.Descendants[ast.Node](document) {
		if formulas.Is(r.tree, node) {
			r.state.Faults.Add(formulas.CheckEscapes(r.tree, node))
		}
		if fence, ok := node.(*ast.FencedCodeBlock); ok {
			r.strayFence(fence)
		} else if formulas.IsDisplayed(r.tree, node) {
			r.strayDisplay(node)
		} else if first := node.FirstChild(); node.Type() == ast.TypeBlock && first != nil && first.Type() == ast.TypeInline {
			prose := r.leftAsText(node)
			r.strayComment(prose, node)
			r.strayTeX(prose)
			r.strayMarkdown(prose, node)
			r.strayDialect(prose, node)
		}
	}
}

// leftAsText returns those of a block's words that no parser took, with a backtick for each piece of code or formula.
func (d *Document) leftAsText(block ast.Node) *fault.Source {
	pieces := []fault.Piece{{From: d.tree.Place(block).Offset}}
	inCode := false
	for _, node := range syntax.Descendants[ast.Node](block) {
		switch n := node.(type) {
		case *rawhtml.Tag:
			if n.IsCode() {
				inCode = !n.Closes()
			}
		case *ast.CodeSpan, *formulas.Inline:
			pieces = append(pieces, fault.Piece{Text: "`", From: n.Pos()})
		case *ast.AutoLink:
			pieces = append(pieces, fault.Piece{Text: string(n.Label(d.tree.Bytes)), From: n.Pos()})
		case *ast.Text:
			if n.Parent().Kind() != ast.KindCodeSpan && !inCode {
				pieces = append(pieces, d.tree.Source.Piece(n.Segment.Start, n.Segment.Stop))
			}
			if n.SoftLineBreak() || n.HardLineBreak() {
				pieces = append(pieces, fault.Piece{Text: "\n", From: n.Segment.Stop})
			}
		}
	}
	return d.tree.Source.Passage(pieces...)
}

// unescaped returns a pattern's first matches, with their groups, leaving out those that follow a backslash.
func unescaped(pattern *regexp.Regexp, text string) [][]int {
	return slices.DeleteFunc(pattern.FindAllStringSubmatchIndex(text, syntax.MaxMarks), func(match []int) bool {
		lead := text[:match[0]]
		return (len(lead)-len(strings.TrimRight(lead, `\`)))%2 == 1
	})
}

var (
	footnoteMark   = regexp.MustCompile(`\[\^[^\[\]\s]+\]`)
	spacedAddress  = regexp.MustCompile(`(!?)\[[^\[\]]*\]\(\s*([^()<>"\s]+(?: +(?:[^()<>"\s]|\(\w+\))+)+)(?: +"[^"]*")?\s*\)`)
	addressLike    = regexp.MustCompile(`^(?:#|https?:|\.*/)|\.[A-Za-z]\w+(?:#.*)?$`)
	fenceStart     = regexp.MustCompile("(?m)^ *```")
	markdownInHTML = regexp.MustCompile(`(?m)(?:^|\s)\*\*?[^\s*][^*\n]*\*(?:\W|$)|^[ |:]*-+[ :]*\|[-| :]*$|\[[^\[\]\n]+\]\([^()\s]*[./#][^()\s]*\)|` + footnoteMark.String() + `|^(?:#+|[-*>]|1\.) \S+`)
)

// strayMarkdown looks for Markdown that just misses.
func (r *reading) strayMarkdown(prose *fault.Source, block ast.Node) {
	if block.Kind() == rawhtml.KindBlock {
		const unread = "as on GitHub, Markdown straight after a block's tag is shown as typed; put a blank line between them"
		if matches := unescaped(markdownInHTML, prose.Text); len(matches) > 0 {
			r.state.Warn(prose.At(matches[0][0]), unread)
		} else if fence := fenceStart.FindStringIndex(r.tree.Lines(block).Text); fence != nil && !block.(*rawhtml.Block).Pre {
			r.state.Warn(r.tree.Lines(block).At(fence[0]), unread)
		}
		return
	} else if !strings.Contains(prose.Text, "[") { // which spares most blocks the search
		return
	}
	for _, match := range unescaped(footnoteMark, prose.Text) {
		r.state.Warn(prose.At(match[0]), `there is no footnote %[1]s; add a line that starts “%[1]s: ”, or write \[ for a bracket`, fault.Clip(prose.Text[match[0]:match[1]], 60))
	}
	for _, match := range unescaped(spacedAddress, prose.Text) {
		if address := prose.Text[match[4]:match[5]]; !strings.Contains(address, "{") && !strings.Contains(address, " =") && (match[3] > match[2] || addressLike.MatchString(address)) {
			r.state.Warn(prose.At(match[4]), "a space ends an address, so this is shown as typed; write %s",
				fault.Clip(strings.ReplaceAll(address, " ", "%20"), 200))
		}
	}
}
