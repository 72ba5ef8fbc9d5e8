package memo

import (
	"runtime/debug"
	"testing"
)

func TestOtherLibrariesHaveAnotherKey(t *testing.T) {
	key := func(goVersion string, library debug.Module) string {
		return string(libraries(&debug.BuildInfo{GoVersion: goVersion, Deps: []*debug.Module{&library}}))
	}
	keys := map[string]bool{
		key("go1", debug.Module{Sum: "a"}):                                   true,
		key("go2", debug.Module{Sum: "a"}):                                   true,
		key("go1", debug.Module{Sum: "b"}):                                   true,
		key("go1", debug.Module{Sum: "a", Replace: &debug.Module{Sum: "c"}}): true,
	}
	if len(keys) != 4 || keys[""] {
		t.Errorf("4 builds have %d keys", len(keys))
	}
	if key("go1", debug.Module{Sum: "a", Replace: &debug.Module{Path: "../goja"}}) != "" {
		t.Error("a library in a local folder may change unseen, so it should have no key")
	}
}
