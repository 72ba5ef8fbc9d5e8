package site

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/figure"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/callouts"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/source"
)

// A numbering gives a page's figures and equations their numbers, and its results the next in the site.
type numbering struct {
	byKey  map[markdown.Key]markdown.Label
	byID   map[string]markdown.Label
	counts map[string]int // Each kind is counted apart.
}

// labelItems numbers the items in some prose. It takes the counts of the results on earlier pages, and adds to them.
func labelItems(p source.Prose, values markdown.Values, results map[string]int) (numbering, error) {
	n := numbering{map[markdown.Key]markdown.Label{}, map[string]markdown.Label{}, map[string]int{}}
	items := itemsIn(p, values)
	var errs []error
	for _, item := range items {
		counts := n.counts
		if slices.Contains(callouts.Results, item.Kind) {
			counts = results
		}
		label := markdown.Label{Kind: item.Kind, Number: item.Tag, Figure: item.Figure}
		if item.Tag == "" {
			counts[item.Kind]++
			label.Number = strconv.Itoa(counts[item.Kind])
		}
		prefix := strings.ToLower(item.Kind) + ":"
		if item.Figure != nil || item.Names == nil && item.Kind != "Equation" {
			label.IDs = []string{prefix + label.Number}
		}
		for _, name := range item.Names {
			if _, taken := n.byID[prefix+name.Text]; taken || slices.Contains(label.IDs, prefix+name.Text) {
				errs = append(errs, name.Place.Errorf("this page already has a #%s%s; give one of them another label", prefix, name.Text))
				continue
			}
			label.IDs = append(label.IDs, prefix+name.Text)
			if _, taken := n.byID["figure:"+name.Text]; item.Kind == "Exercise" && !taken {
				label.IDs = append(label.IDs, "figure:"+name.Text) // Its fence calls it a figure.
			}
		}
		n.add(item.Key, label)
	}
	for _, item := range items { // These names come last, since they give way to any that an author chose.
		label := n.byKey[item.Key]
		id := strings.ToLower(item.Kind) + ":" + item.Spare
		if _, taken := n.byID[id]; !taken && figure.IsName(item.Spare) {
			label.IDs = append(label.IDs, id)
			n.add(item.Key, label)
		}
	}
	return n, errors.Join(errs...)
}

func (n numbering) add(key markdown.Key, label markdown.Label) {
	n.byKey[key] = label
	for _, id := range label.IDs {
		n.byID[id] = label
	}
}

// findEquation returns the page that has an equation's label: this one, or else the only one.
func (x *index) findEquation(from *entry, name string) (*entry, error) {
	const prefix = "equation:"
	if _, here := from.labels.byID[prefix+name]; here {
		return from, nil
	}
	var found []*entry
	var known []string
	for _, page := range x.entries() {
		for id := range page.labels.byID {
			if other, ok := strings.CutPrefix(id, prefix); ok && other == name {
				found = append(found, page)
			} else if ok {
				known = append(known, other)
			}
		}
	}
	switch len(found) {
	case 0:
		return nil, fault.Unknown("equation labelled", name, known)
	case 1:
		return found[0], nil
	}
	return nil, fmt.Errorf("both %s and %s have the label “%s”; rename one, or write [Equation](page.md#%s%[3]s)",
		found[0].File, found[1].File, name, prefix)
}

// itemsIn returns what is to be numbered in some prose at any depth, in order.
func itemsIn(p source.Prose, values markdown.Values) (all []markdown.Item) {
	if p.Document == nil {
		return nil
	}
	for _, item := range p.Document.Items(values) {
		i := slices.IndexFunc(p.Figures, func(f *source.Figure) bool { return f.Node == item.Figure })
		if i >= 0 && p.Figures[i].Spec != nil {
			for _, inner := range p.Figures[i].Inner {
				all = append(all, itemsIn(inner, values)...)
			}
			spec := p.Figures[i].Spec
			item.Kind, item.Names = spec.Label, spec.IDs
		}
		all = append(all, item)
	}
	return all
}
