package input

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/git-pkgs/gitignore"
)

// Ignores are the ignore files above and inside a site's folder. What they name is no part of the site.
// Their rules are read as Git reads them on a system that does not tell letter cases apart.
// Nil ignores nothing. One value is good for one build, whose files are listed on one goroutine.
type Ignores struct {
	root     string
	personal string                        // This ignore file holds in every repository.
	homes    []string                      // The site lies in these folders, so a rule that names one is set aside.
	rules    map[string]*gitignore.Matcher // These hold in each folder that has been reached.
	scopes   map[string]string             // It leads from each ignore file to the folder in which its rules hold.
	skipped  map[string]cause
	faults   []error
}

// A cause is the rule by which a file or a folder was skipped.
type cause struct {
	gitignore.MatchResult
	isLink bool // The rule names what it leads to.
}

// NewIgnores takes the folder that holds content. Every other name is a path from there, with forward slashes.
func NewIgnores(root string) *Ignores {
	root = RealPath(root)
	g := &Ignores{
		root: root, personal: personalIgnoreFile(root), homes: []string{root},
		rules: map[string]*gitignore.Matcher{}, scopes: map[string]string{}, skipped: map[string]cause{},
	}
	g.rulesIn(root)
	return g
}

// forMatcher returns a whole path as the matchers know it.
func forMatcher(name string) string { return strings.Trim(FoldPath(filepath.ToSlash(name)), "/") }

// rulesIn returns the rules that hold in a folder: its own, and those of the folders above it.
func (g *Ignores) rulesIn(folder string) *gitignore.Matcher {
	if rules := g.rules[folder]; rules != nil {
		return rules
	}
	parent := filepath.Dir(folder)
	isTop := parent == folder || isRepository(folder) && !isWithin(parent, g.root)
	var rules *gitignore.Matcher
	if !isTop {
		rules = g.rulesIn(parent)
		if slices.ContainsFunc(g.homes, func(home string) bool { return isWithin(home, folder) }) {
			rules.AddPatterns([]byte("!/"+literal(FoldPath(filepath.Base(folder)))), forMatcher(parent))
		}
	}
	if isTop || slices.Contains(g.homes, folder) && ignoresAllIn(rules, folder) {
		rules = gitignore.New("")
		g.read(rules, g.personal, folder)
	}
	if isRepository(folder) {
		g.read(rules, excludeFile(folder), folder)
	}
	g.read(rules, filepath.Join(folder, ".gitignore"), folder)
	g.rules[folder] = rules
	return rules
}

// ignoresAllIn reports whether some rules name whatever a folder may hold, as * does.
func ignoresAllIn(rules *gitignore.Matcher, folder string) bool {
	return rules.MatchPath(forMatcher(folder)+"/content", true) && rules.MatchPath(forMatcher(folder)+"/any name", true)
}

var wildcard = regexp.MustCompile(`[*?[\\]`)

// literal returns the pattern that matches just one name.
func literal(name string) string { return wildcard.ReplaceAllString(name, `\$0`) }

func (g *Ignores) read(rules *gitignore.Matcher, file, folder string) {
	data, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrPermission) {
		g.faults = append(g.faults, Unreadable(file, err))
	}
	g.scopes[file] = folder
	rules.AddPatternsWithSource([]byte(FoldPath(decodeText(data))), forMatcher(folder), file)
}

// rule returns the rule that decides about a whole path.
func (g *Ignores) rule(name string, isFolder bool) gitignore.MatchResult {
	asked := forMatcher(name)
	if isFolder {
		asked += "/"
	}
	return g.rulesIn(filepath.Dir(name)).MatchDetail(asked)
}

// Names reports whether a rule names a file or a folder, which need not exist.
func (g *Ignores) Names(name string) bool {
	return g != nil && g.rule(filepath.Join(g.root, name), true).Ignored
}

// skips reports whether a rule names a file or a folder, or what it is a link to. A folder is asked about before its files.
func (g *Ignores) skips(name string, isFolder bool) bool {
	if g == nil {
		return false
	}
	typed := filepath.Join(g.root, name)
	target := RealPath(typed)
	if path.Dir(name) == "." && (target != typed || isRepository(typed)) {
		g.homes = append(g.homes, typed, target) // A folder that is kept elsewhere is often ignored here.
		return false
	}
	step := target // The link may name a folder that is ignored, and is itself a link.
	if written, err := os.Readlink(typed); err == nil && !filepath.IsAbs(written) {
		step = filepath.Join(RealPath(filepath.Dir(typed)), written)
	}
	for _, whole := range slices.Compact([]string{typed, step, target}) {
		if rule := g.rule(whole, isFolder); rule.Ignored {
			g.skipped[name] = cause{rule, whole != typed}
			return true
		}
	}
	return false
}

// Skipped returns the files and folders that [List] has left out, in order.
func (g *Ignores) Skipped() []string {
	if g == nil {
		return nil
	}
	return slices.Sorted(maps.Keys(g.skipped))
}

// Err reports any ignore file that could not be read.
func (g *Ignores) Err() error {
	if g == nil {
		return nil
	}
	return errors.Join(g.faults...)
}

// SkippedButAdded returns the files that were skipped although Git has them.
func (g *Ignores) SkippedButAdded() (files []string) {
	inFolder := map[string][]string{}
	for _, name := range g.Skipped() {
		if !g.skipped[name].isLink { // Of a link to a private file, Git has only the link.
			inFolder[path.Dir(name)] = append(inFolder[path.Dir(name)], path.Base(name))
		}
	}
	for folder, names := range inFolder {
		for _, name := range added(filepath.Join(g.root, folder), names) {
			files = append(files, path.Join(folder, name))
		}
	}
	return slices.Sorted(slices.Values(files))
}

// Why says which rule keeps a file out of the site, and how to let it in, or returns "" if none does.
// The file would be published as a path in public/, which the same rule may keep out of every clone.
func (g *Ignores) Why(file, published string) string {
	skipped := g.Skipped()
	i := slices.IndexFunc(skipped, func(name string) bool { return isWithin(FoldPath(file), FoldPath(name)) })
	if i < 0 {
		return ""
	}
	rule := g.skipped[skipped[i]]
	list := filepath.ToSlash(strings.TrimPrefix(rule.Source, g.root+string(filepath.Separator)))
	if rule.isLink {
		return fmt.Sprintf("it is a link to what line %d of %s names; to publish it, change that line", rule.Line, list)
	}
	folder := "."
	if inside, _ := filepath.Rel(g.root, g.scopes[rule.Source]); filepath.IsLocal(inside) {
		folder = filepath.ToSlash(inside) // A rule further up could not overrule this one.
	}
	lines := g.exceptions(folder, file)
	if folder == "." && !g.matches("public", true) {
		lines = append(lines, g.exceptions(folder, "public/"+published)...)
	}
	return fmt.Sprintf("line %d of %s names it; to publish it, end %s with “%s”",
		rule.Line, list, path.Join(folder, ".gitignore"), strings.Join(lines, "”, then “"))
}

// matches goes by the rules that have been read, so it is safe on any goroutine.
func (g *Ignores) matches(name string, isFolder bool) bool {
	return g.rules[g.root].MatchPath(forMatcher(filepath.Join(g.root, name)), isFolder)
}

// exceptions returns the lines that would let one file in, for the ignore file of a folder.
// Git looks into no folder that it ignores, so each of those is opened, and all else in it is ignored again.
func (g *Ignores) exceptions(folder, file string) (lines []string) {
	pattern := func(name string) string { return "/" + literal(strings.TrimPrefix(name, folder+"/")) }
	if g.matches(file, false) {
		lines = []string{"!" + pattern(file)}
	}
	for above := path.Dir(file); above != folder && g.matches(above, true); above = path.Dir(above) {
		lines = slices.Insert(lines, 0, "!"+pattern(above)+"/", pattern(above)+"/*")
	}
	return lines
}
