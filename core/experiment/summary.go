package experiment

import "math"

// z is the number of standard errors that a 95% interval reaches to each side.
const z = 1.959964

// An Estimate is a value with its 95% confidence interval.
type Estimate struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// A Summary is all runs of one strategy at one size. Work and bias need two solved runs.
type Summary struct {
	Strategy
	Size    int      `json:"size"`
	Runs    int      `json:"runs"`
	Solved  int      `json:"solved"`
	Success Estimate `json:"success"`
	// Work is the steps of all runs, per square of the pictures that were finished. Failing early earns nothing.
	Work *Estimate `json:"work,omitempty"`
	// The biases are of the solved runs.
	Straight *Estimate `json:"straightBias,omitempty"`
	Diagonal *Estimate `json:"diagonalBias,omitempty"`
}

// Summarise sorts the runs, and returns a summary for each strategy and size.
func Summarise(runs []Run) (summaries []Summary) {
	Sort(runs)
	for len(runs) > 0 {
		s := Summary{Strategy: runs[0].Strategy, Size: runs[0].Size}
		var work, solved, straight, diagonal []float64
		for ; len(runs) > 0 && runs[0].Strategy == s.Strategy && runs[0].Size == s.Size; runs = runs[1:] {
			work, solved = append(work, runs[0].Work()), append(solved, 0)
			if bias := runs[0].Bias; bias != nil {
				solved[len(solved)-1] = 1
				straight, diagonal = append(straight, bias.Straight), append(diagonal, bias.Diagonal)
			}
		}
		s.Runs, s.Solved = len(work), len(straight)
		if s.Success = wilson(s.Solved, s.Runs); s.Solved > 1 {
			s.Work, s.Straight, s.Diagonal = ratio(work, solved), mean(straight), mean(diagonal)
		}
		summaries = append(summaries, s)
	}
	return summaries
}

// wilson is the score interval of a proportion, which still holds when nearly all runs succeed or fail.
func wilson(successes, trials int) Estimate {
	k, n := float64(successes), float64(trials)
	centre, half := (k+z*z/2)/(n+z*z), z/(n+z*z)*math.Sqrt(k*(n-k)/n+z*z/4)
	return Estimate{k / n, min(max(centre-half, 0), k/n), max(min(centre+half, 1), k/n)}
}

// mean is Student's interval, for two values or more.
func mean(values []float64) *Estimate {
	n := float64(len(values))
	var sum, squares float64
	for _, v := range values {
		sum += v
	}
	for _, v := range values {
		squares += float64((v - sum/n) * (v - sum/n))
	}
	half := float64(student(len(values)-1) * math.Sqrt(squares/(n-1)/n))
	return &Estimate{sum / n, sum/n - half, sum/n + half}
}

// ratio is the quotient of two means, with Student's interval for its residuals (the delta method).
func ratio(above, below []float64) *Estimate {
	divisor := mean(below).Value
	value, residuals := mean(above).Value/divisor, make([]float64, len(above))
	for i := range residuals {
		residuals[i] = (above[i] - float64(value*below[i])) / divisor
	}
	half := mean(residuals).High
	return &Estimate{value, max(value-half, 0), value + half}
}

// student returns the 97.5th percentile of the t distribution, to within 0.5%.
func student(freedom int) float64 {
	if few := []float64{12.706, 4.303, 3.182, 2.776}; freedom <= len(few) {
		return few[freedom-1]
	}
	v := float64(freedom)
	return z + (z*z*z+z)/(4*v) + (5*z*z*z*z*z+16*z*z*z+3*z)/(96*v*v) + 2.555/(v*v*v)
}
