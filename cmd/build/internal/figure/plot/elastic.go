package plot

import (
	"encoding/xml"
	"fmt"
	"html/template"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Plots are drawn as narrow as a phone, so that labels which fit there fit everywhere.
const (
	drawnWidth = 328
	gridWidth  = drawnWidth - marginLeft - marginRight
)

// placed matches the transform of a label or a symbol, and picks out its x.
var placed = regexp.MustCompile(`^(translate\(|matrix\((?:[^,]+,){4})(-?[\d.]+)(.*)$`)

var keptAttributes = []string{
	"d", "x", "y", "fill", "fill-opacity", "stroke", "stroke-width", "stroke-dasharray", "text-anchor", "dominant-baseline",
}

// makeElastic makes ECharts' SVG fit any width without scaling its text: lines stretch with the grid,
// and each label and symbol is pinned at a percentage of it. The ids, classes and styles go, as
// they differ from one drawing to the next.
func makeElastic(svg string, height int) (template.HTML, error) {
	var lines, pins strings.Builder
	for decoder := xml.NewDecoder(strings.NewReader(svg)); ; {
		token, err := decoder.Token()
		if err == io.EOF {
			break
		} else if err != nil {
			return "", err
		}
		start, ok := token.(xml.StartElement)
		if !ok || !slices.Contains([]string{"path", "text", "defs"}, start.Name.Local) {
			continue
		}
		var shape struct {
			Transform  string     `xml:"transform,attr"`
			Attributes []xml.Attr `xml:",any,attr"`
			Text       string     `xml:",chardata"`
		}
		if err := decoder.DecodeElement(&shape, &start); err != nil {
			return "", err
		}
		var attributes string
		for _, a := range shape.Attributes {
			if slices.Contains(keptAttributes, a.Name.Local) {
				attributes += fmt.Sprintf(` %s="%s"`, a.Name.Local, template.HTMLEscapeString(a.Value))
			}
		}
		if parts := placed.FindStringSubmatch(shape.Transform); parts != nil {
			x, _ := strconv.ParseFloat(parts[2], 64)
			along := max(x-marginLeft, 0) // Labels left of the grid keep their distance from it.
			fmt.Fprintf(&pins, `<svg x="%.2f%%"><%s transform="%s%.0f%s"%s>%s</%[2]s></svg>`, 100*along/gridWidth,
				start.Name.Local, parts[1], x-marginLeft-along, parts[3], attributes, template.HTMLEscapeString(shape.Text))
		} else if start.Name.Local == "path" {
			fmt.Fprintf(&lines, "<path%s/>", attributes)
		}
	}
	return template.HTML(fmt.Sprintf(
		`<svg class="still" height="%d" aria-hidden="true"><svg class="lines" viewBox="%d 0 %d %[1]d" preserveAspectRatio="none">%[4]s</svg>%s</svg>`,
		height, marginLeft, gridWidth, lines.String(), pins.String())), nil
}
