package markdown

import "github.com/yuin/goldmark/ast"

// Destinations returns where the document's links lead, in order.
func (d *Document) Destinations() (all []string) {
	for _, link := range descendants[*ast.Link](d.root) {
		all = append(all, unescape(link.Destination))
	}
	return all
}
