package input

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// This file knows where Git keeps things. A build needs no Git: without it, nothing more is published.

func isRepository(folder string) bool {
	_, err := os.Stat(filepath.Join(folder, ".git"))
	return err == nil
}

// Repository returns the top of the repository that holds a folder, or "", and whether that is the folder itself.
func Repository(folder string) (top string, isTop bool) {
	folder = RealPath(folder)
	for top = folder; !isRepository(top); top = filepath.Dir(top) {
		if top == filepath.Dir(top) {
			return "", false
		}
	}
	return top, top == folder
}

func isWithin(name, folder string) bool {
	way, err := filepath.Rel(folder, name)
	return err == nil && filepath.IsLocal(way)
}

// excludeFile returns a repository's own list of ignored files. A worktree or a submodule points to where that is kept.
func excludeFile(top string) string {
	follow := func(folder, pointer, otherwise string) string {
		data, err := os.ReadFile(filepath.Join(folder, pointer))
		if err != nil {
			return otherwise
		}
		target := strings.TrimSpace(strings.TrimPrefix(string(data), "gitdir:"))
		if filepath.IsAbs(target) {
			return target
		}
		return filepath.Join(folder, target)
	}
	own := follow(top, ".git", filepath.Join(top, ".git"))
	return filepath.Join(follow(own, "commondir", own), "info", "exclude")
}

// personalIgnoreFile returns the list of ignored files that holds in all of a user's repositories.
func personalIgnoreFile(folder string) string {
	home, _ := os.UserHomeDir()
	usual := filepath.Join(cmp.Or(os.Getenv("XDG_CONFIG_HOME"), filepath.Join(home, ".config")), "git", "ignore")
	chosen := cmp.Or(strings.TrimSpace(askGit(folder, "config", "--path", "core.excludesFile")), usual)
	if top, _ := Repository(folder); !filepath.IsAbs(chosen) {
		return filepath.Join(top, chosen)
	}
	return chosen
}

// added lists the files that Git has, among some files and folders of one folder.
func added(folder string, names []string) []string {
	list := askGit(folder, append([]string{"--literal-pathspecs", "ls-files", "-z", "--"}, names...)...)
	return strings.FieldsFunc(list, func(r rune) bool { return r == 0 })
}

// askGit returns "" if there is no Git, or no answer.
func askGit(folder string, arguments ...string) string {
	command := exec.Command("git", arguments...)
	command.Dir = folder
	// A hook is told where the repository is, and Git would then take this folder for its top.
	command.Env = slices.DeleteFunc(os.Environ(), func(setting string) bool {
		name, _, _ := strings.Cut(setting, "=")
		return name == "GIT_DIR" || name == "GIT_WORK_TREE" || name == "GIT_INDEX_FILE"
	})
	answer, _ := command.Output()
	return string(answer)
}
