package engine

import (
	"math"
	"math/big"
	"math/bits"
	"sync"
)

var zero, one = big.NewInt(0), big.NewInt(1)

// A factor is the number f by which an explosion multiplies, with quick ways to do so many times.
type factor struct {
	value   int
	log2    float64
	slides  bool // f is a power of two, so multiplying slides binary digits
	columns int  // by this many columns

	powers sync.Map // f^e by e, for multiples of powerStride
}

const powerStride = 32

func newFactor(f int) *factor {
	return &factor{value: f, log2: math.Log2(float64(f)), slides: f&(f-1) == 0, columns: bits.TrailingZeros(uint(f))}
}

// times returns x·f^e, as a new number.
func (f *factor) times(x *big.Int, e int) *big.Int {
	if f.slides || x.Sign() == 0 {
		return new(big.Int).Lsh(x, uint(f.columns*e))
	}
	rest := e % powerStride
	power, known := f.powers.Load(e - rest)
	if !known {
		power, _ = f.powers.LoadOrStore(e-rest, f.power(e-rest))
	}
	product := f.power(rest)
	return product.Mul(product.Mul(product, x), power.(*big.Int))
}

func (f *factor) power(e int) *big.Int {
	return new(big.Int).Exp(big.NewInt(int64(f.value)), big.NewInt(int64(e)), nil)
}

// slide returns what an explosion makes of a nim-sum, if f is a power of two.
func (f *factor) slide(sum *big.Int) *big.Int {
	if !f.slides || sum.Sign() == 0 {
		return sum
	}
	return f.times(sum, 1)
}
