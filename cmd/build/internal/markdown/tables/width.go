package tables

import (
	"html/template"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
)

// Scrolling puts a table in a box that scrolls.
// Paper cannot scroll, so there a wide one shrinks, by the width that it is given here.
func Scrolling(table template.HTML) template.HTML {
	const (
		letter, padding = 0.6, 0.6 // These are generous widths, in ems.
		fitsPaper       = 25
		fitsShrunk      = 100 // Past this even the smallest type is too large, so words break.
	)
	ems := 0.0
	for _, letters := range longestWords(string(table)) {
		ems += letter*float64(letters) + padding
	}
	switch {
	case ems > fitsShrunk:
		return syntax.HTMLf(`<div class="scroll shrinks breaks" tabindex="0" style="--ems:%d">%s</div>`,
			fitsShrunk, table)
	case ems > fitsPaper:
		return syntax.HTMLf(`<div class="scroll shrinks" tabindex="0" style="--ems:%.0f">%s</div>`, ems, table)
	}
	return syntax.HTMLf(`<div class="scroll" tabindex="0">%s</div>`, table)
}

// longestWords returns the number of letters in each column's longest word.
func longestWords(table string) (columns []int) {
	column := -1
	word := 0 // This counts the letters of the present word.
	unseen := false
	for tokens := html.NewTokenizer(strings.NewReader(table)); tokens.Next() != html.ErrorToken; {
		switch token := tokens.Token(); {
		case token.Type == html.TextToken && column >= 0 && !unseen:
			for i, letters := range strings.Split(strings.ReplaceAll(token.Data, "\n", " "), " ") {
				if i > 0 {
					word = 0
				}
				word += utf8.RuneCountInString(letters)
				columns[column] = max(columns[column], word)
			}
		case token.Data == "math": // This is a formula's second copy, for the ear.
			unseen = token.Type == html.StartTagToken
		case token.Data == "tr":
			column = -1
		case token.Type == html.StartTagToken && (token.Data == "td" || token.Data == "th"):
			column++
			word = 0
			if column == len(columns) {
				columns = append(columns, 0)
			}
		}
	}
	return columns
}
