package listing

import (
	"strings"
	"testing"
)

func TestADefinitionIsWholeAndATheoremHasNoProof(t *testing.T) {
	for symbol, ending := range map[string]string{
		"Position.Measure":     "}",
		"proof.Won":            "Move f ps qs → Lost f qs → Won f ps",
		"proof.times":          "ps.map (fun pile => f * pile)",
		"proof.beta_wins_2015": "theorem beta_wins_2015 : Lost 2 (oneTo 2015)",
	} {
		code, file, err := Source(symbol)
		hasComment := strings.HasPrefix(code, "//") || strings.Count(code, "/--") == 1
		if err != nil || !strings.HasPrefix(file, "engine/") || !hasComment || !strings.HasSuffix(code, ending) {
			t.Errorf("%s is in %s (%v):\n%s", symbol, file, err, code)
		}
	}
	if _, _, err := Source("Won"); err == nil || !strings.Contains(err.Error(), "as in proof.Won") {
		t.Error(err)
	}
}
