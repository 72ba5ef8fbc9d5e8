package claims

import (
	"slices"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/source"
)

// checkNames looks in every branch for unknown names, which would otherwise wait for the day that their branch is taken.
func (p *Page) checkNames(prose source.Prose) {
	if !slices.ContainsFunc(prose.Documents(), (*markdown.Document).HasConditions) {
		return
	}
	for _, statement := range statementsIn(prose) {
		p.faults.Add(statement.Read(p.scope.standIns(statement.Source.At(0))))
	}
	for _, f := range p.scope.figures {
		if f.Sound && f.Spec.HasGame() {
			_, err := p.scope.setupOf(f, nil)
			p.faults.Add(err)
		}
	}
}

// chooseBranches returns some prose with only the branches that are taken, at any depth.
func (p *Page) chooseBranches(prose source.Prose) source.Prose {
	if prose.Document != nil && prose.Document.HasConditions() {
		prose = p.chooseIn(prose.Document)
	}
	var figures []*source.Figure
	for _, typed := range prose.Figures {
		chosen := *typed
		chosen.Inner = nil
		for _, inner := range typed.Inner {
			chosen.Inner = append(chosen.Inner, p.chooseBranches(inner))
		}
		figures = append(figures, &chosen)
	}
	prose.Figures = figures
	return prose
}

func (p *Page) chooseIn(document *markdown.Document) source.Prose {
	usesOf := map[*fault.Source][]use{}
	prose, err := source.NewProse(document.Choose(func(condition markdown.Statement) bool {
		verdict, uses := p.checkStatement(condition)
		usesOf[condition.Source] = uses
		return verdict.Sound() && !verdict.Unmet
	}))
	p.faults.Add(err)
	if prose.Document != nil {
		p.Untaken = append(p.Untaken, prose.Document.Untaken()...)
		for _, condition := range prose.Document.Decisive() {
			p.claimed = append(p.claimed, usesOf[condition]...)
		}
	}
	return prose
}
