package markdown

import (
	"cmp"
	"html"
	"html/template"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	goldhtml "github.com/yuin/goldmark/renderer/html"
	"golang.org/x/text/width"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/comment"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/rawhtml"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/tables"
)

var players = regexp.MustCompile(`\b(?:Alpha|Beta)\b`)

// text gives the players' names the colours that they have in the figures.
func (r *renderer) text(node ast.Node) template.HTML {
	t := node.(*ast.Text)
	block, inHTML := t.Parent().(*rawhtml.Block)
	if inHTML && block.Pre { // In <pre>, a backslash is only a backslash.
		typed := r.tree.Source.Text[t.Segment.Start:t.Segment.Stop]
		if t.HardLineBreak() || t.SoftLineBreak() {
			rest, _, _ := strings.Cut(r.tree.Source.Text[t.Segment.Stop:], "\n")
			typed += rest + "\n"
		}
		return syntax.HTMLf("%s", html.UnescapeString(typed))
	}
	out := r.escaped(t)
	if strings.Contains(out, "Alpha") || strings.Contains(out, "Beta") {
		out = players.ReplaceAllStringFunc(out, func(name string) string {
			return `<span class="` + strings.ToLower(name) + `">` + name + `</span>`
		})
	}
	if t.HardLineBreak() && !inHTML {
		out += "<br>"
	}
	if t.HardLineBreak() || t.SoftLineBreak() && !r.runsOn(t) {
		out += "\n"
	}
	return template.HTML(out)
}

// runsOn reports whether the line that some text ends is broken between characters of Chinese or Japanese, which
// have no spaces.
func (d *Document) runsOn(t *ast.Text) bool {
	const marks = "*_~["
	_, next, _ := strings.Cut(d.tree.Source.Text[t.Segment.Stop:], "\n")
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(d.tree.Source.Text[:t.Segment.Stop], marks))
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(next, marks+" \t>"))
	wide := func(r rune) bool {
		kind := width.LookupRune(r).Kind()
		fullWidth := kind == width.EastAsianWide || kind == width.EastAsianFullwidth
		return fullWidth && !unicode.In(r, unicode.Hangul, unicode.So)
	}
	// Other scripts use these marks too.
	shared := func(r rune) bool { return strings.ContainsRune("“”‘’—…", r) }
	return wide(last) && (wide(first) || shared(first)) || shared(last) && wide(first)
}

func (r *renderer) escaped(t *ast.Text) string {
	var out buffer
	goldhtml.DefaultWriter.Write(&out, t.Value(r.tree.Bytes))
	return out.String()
}

// emphasis colours a bold "explosion" or "measure" as the figures do.
func (r *renderer) emphasis(node ast.Node) template.HTML {
	inner := r.children(node)
	switch word := strings.ToLower(string(inner)); {
	case node.(*ast.Emphasis).Level == 1:
		return syntax.HTMLf("<em>%s</em>", inner)
	case word == "explode" || word == "explodes" || word == "explosion" || word == "explosions":
		return syntax.HTMLf(`<strong class="explosion">%s</strong>`, inner)
	case word == "measure":
		return syntax.HTMLf(`<strong class="measure">%s</strong>`, inner)
	}
	return syntax.HTMLf("<strong>%s</strong>", inner)
}

func (r *renderer) paragraph(node ast.Node) template.HTML {
	r.fail(node, tables.CheckParagraph(r.tree, node))
	if node == r.bare {
		return r.aroundParagraph(node, r.children(node)+"\n")
	}
	return r.aroundParagraph(node, syntax.HTMLf("<p>%s</p>\n", r.children(node)))
}

// textBlock is a paragraph in a tight list.
func (r *renderer) textBlock(node ast.Node) template.HTML {
	r.fail(node, tables.CheckParagraph(r.tree, node))
	if node.NextSibling() != nil {
		return r.children(node) + "\n"
	}
	return r.children(node)
}

func (r *renderer) table(node ast.Node) template.HTML {
	r.fail(node, tables.CheckRows(r.tree, node.(*east.Table)))
	return tables.Scrolling(syntax.HTMLf("<table>\n%s</table>", r.children(node))) + "\n"
}

// task names its box for a screen reader.
func (r *renderer) task(node ast.Node) template.HTML {
	var checked template.HTML
	if node.(*east.TaskCheckBox).IsChecked {
		checked = " checked"
	}
	return syntax.HTMLf(`<input class="task" type="checkbox" disabled%s aria-label="%s"> `,
		checked, cmp.Or(r.readable(node.Parent()), "…"))
}

// mark writes the tag that stands for a marker of a live condition. Any other comment leaves nothing.
func (r *renderer) mark(node ast.Node) template.HTML { return r.liveTags[node.(*comment.Mark).Comment] }
