package number

import (
	"math"
	"math/big"
	"testing"
)

func TestText(t *testing.T) {
	for digits, want := range map[string]string{
		"0":                    "0",
		"999":                  "999",
		"2031120":              "2,031,120",
		"999999999999999":      "999,999,999,999,999",
		"1000000000000000":     "1.00 × 10^15",
		"18446744073709551616": "1.84 × 10^19",
		"9995000000000000":     "1.00 × 10^16",
	} {
		if x, _ := new(big.Int).SetString(digits, 10); Text(x) != want {
			t.Errorf("%s: got %s, want %s", digits, Text(x), want)
		}
	}
}

func TestLog10PastFloat64(t *testing.T) {
	x := new(big.Int).Exp(big.NewInt(10), big.NewInt(612), nil)
	if got := Log10(x); math.Abs(got-612) > 1e-9 || !math.IsInf(Log10(new(big.Int)), -1) {
		t.Errorf("got %v", got)
	}
}
