// Package exact has the arithmetic that steers a choice. It gives the same bits on every platform,
// which package math does not promise: it uses only + - * /, and wraps each product in float64()
// so that no compiler fuses it with a sum.
package exact

import "math"

// Log2 returns the base-2 logarithm of a positive, normal x, to within 1e-11.
func Log2(x float64) float64 {
	// Split x into m * 2^exponent with m between sqrt(1/2) and sqrt(2), where the series is short.
	const sqrtHalf = 0x3fe6a09e667f3bcd
	bits := int64(math.Float64bits(x))
	exponent := (bits - sqrtHalf) >> 52
	m := math.Float64frombits(uint64(bits - exponent<<52))

	s := (m - 1) / (m + 1)
	z := float64(s * s)
	series := 1.0/11 + float64(z*(1.0/13))
	series = 1.0/9 + float64(z*series)
	series = 1.0/7 + float64(z*series)
	series = 1.0/5 + float64(z*series)
	series = 1.0/3 + float64(z*series)
	series = 1 + float64(z*series)
	return float64(exponent) + float64(float64(s*(2/math.Ln2))*series)
}

// Hash mixes a value into a seed. Chained calls give independent random numbers for any tuple of keys.
func Hash(seed, value uint64) uint64 {
	x := seed + (value+1)*0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// Unit turns a hash into a number strictly between 0 and 1.
func Unit(hash uint64) float64 {
	return float64(int64(hash>>11|1)) / (1 << 53)
}
