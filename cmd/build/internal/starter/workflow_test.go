package starter

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/output"
)

// takingStep returns the script with which the workflow takes a committed public/.
func takingStep(t *testing.T) string {
	var parsed struct {
		Jobs map[string]struct{ Steps []struct{ Name, Run string } }
	}
	if err := yaml.Unmarshal(workflow, &parsed); err != nil {
		t.Fatal(err)
	}
	for _, step := range parsed.Jobs["build"].Steps {
		if strings.HasPrefix(step.Name, "Take public/") {
			return step.Run
		}
	}
	t.Fatal("there is no such step")
	return ""
}

func TestTheWorkflowTakesOnlyAWholeSite(t *testing.T) {
	if exec.Command("bash", "-c", "command -v jq && command -v sha256sum").Run() != nil && os.Getenv("CI") == "" {
		t.Skip("this needs bash, jq and sha256sum")
	}
	for damage, isWhole := range map[string]bool{
		"echo example.com > CNAME":              true,
		"rm 'a heap.png'":                       false,
		"echo Beta wins > index.html":           false,
		"rm .manifest.json":                     false,
		"echo '<<<<<<< HEAD' >> .manifest.json": false,
		`echo '{"files": {}}' > .manifest.json`: false,
		`jq '.pending = {a: "b"}' .manifest.json > m && mv m .manifest.json`: false,
	} {
		site, runner := t.TempDir(), t.TempDir()
		files := map[string][]byte{"index.html": []byte("Alpha wins"), "a heap.png": {1}}
		if _, err := output.Write(filepath.Join(site, "public"), files, t.TempDir()); err != nil {
			t.Fatal(err)
		}
		step := exec.Command("bash", "-eo", "pipefail", "-c", `(cd "$SITE/public" && `+damage+") || exit 9\n"+takingStep(t))
		step.Env = append(os.Environ(), "SITE="+site, "RUNNER_TEMP="+runner)
		said, _ := step.CombinedOutput()
		_, err := os.Stat(filepath.Join(runner, "site", "index.html"))
		if taken := err == nil; taken != isWhole || strings.Contains(string(said), "::error::") == isWhole {
			t.Errorf("after %s, taken is %v:\n%s", damage, taken, said)
		}
	}
}
