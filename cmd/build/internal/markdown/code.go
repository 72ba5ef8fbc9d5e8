package markdown

import (
	"errors"
	"html/template"
	"path"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/exact"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/comment"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/listing"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
)

func (r *renderer) codeSpan(node ast.Node) template.HTML {
	value, err := r.spanValue(node)
	r.fail(node, err)
	if value.HasDigits() {
		r.checkTouching(node, true, true)
	}
	before := textBeside(node, ast.Node.PreviousSibling)
	if before != nil && value.Rounded && exact.EndsInDivision(string(before.Value(r.tree.Bytes))) {
		return "(" + value.HTML + ")"
	}
	return value.HTML
}

// textBeside returns the text that a reader sees on one side of a node, or nil.
func textBeside(node ast.Node, next func(ast.Node) ast.Node) *ast.Text {
	for next(node) == nil && node.Parent().Type() == ast.TypeInline { // Bold or a link puts nothing between them.
		node = node.Parent()
	}
	if words, _ := next(node).(*ast.Text); words != nil && !words.Segment.IsEmpty() {
		return words
	}
	return nil
}

// checkTouching refuses a digit that is typed against the start or the end of a value.
func (r *renderer) checkTouching(value ast.Node, start, end bool) {
	before, after := textBeside(value, ast.Node.PreviousSibling), textBeside(value, ast.Node.NextSibling)
	digitBefore := before != nil && !before.SoftLineBreak() && !before.HardLineBreak() &&
		util.IsNumeric(r.tree.Bytes[before.Segment.Stop-1])
	digitAfter := after != nil && util.IsNumeric(r.tree.Bytes[after.Segment.Start])
	if start && digitBefore || end && digitAfter {
		r.fail(value, errors.New("this value and the number beside it would print as one number; "+
			"put a space or a sign between them"))
	}
}

// figureKeys matches keys of YAML, as far as the one that every figure has.
var figureKeys = regexp.MustCompile(`(?i)\A(?:(?:\w+:.*|[ #-].*)?\n)*kind:`)

func (r *renderer) fence(node ast.Node) template.HTML {
	language := r.tree.Language(node)
	body := r.tree.Lines(node)
	switch language {
	case "math":
		return r.typeset(node, "") + "\n"
	case "source":
		return r.listing(node, body)
	}
	if node.Kind() == ast.KindCodeBlock {
		return Highlight(comment.WithoutMarks(body.Text), "") + "\n"
	}
	if figureKeys.MatchString(body.Text) && !isLanguage(language) {
		r.fail(node, errors.New("this may be a figure, but would be published as code, with any answer in it; "+
			"write figure after the fence's backticks, or yaml if it is code"))
	}
	return Highlight(body.Text, language) + "\n"
}

// listing quotes the real source of each symbol that a fence names.
func (r *renderer) listing(node ast.Node, body *fault.Source) (out template.HTML) {
	symbols := strings.Fields(body.Text)
	if len(symbols) == 0 {
		r.fail(node, errors.New("this source fence is empty; name a symbol of the engine in it, such as Position.Play"))
	}
	// Neighbours from one file share a box.
	var files []string
	var codes []string
	for _, symbol := range symbols {
		code, file, err := listing.Source(symbol)
		r.fail(node, body.At(strings.Index(body.Text, symbol)).Locate(err))
		if last := len(files) - 1; last >= 0 && files[last] == file {
			codes[last] += "\n\n" + code
		} else {
			files = append(files, file)
			codes = append(codes, code)
		}
	}
	for i, file := range files {
		language := strings.TrimPrefix(path.Ext(file), ".")
		out += syntax.HTMLf(`<div class="listing"><p class="file">%s</p>%s</div>`+"\n", file, Highlight(codes[i], language))
	}
	return out
}
