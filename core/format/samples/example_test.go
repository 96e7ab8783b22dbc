package samples_test

import (
	"fmt"

	"github.com/collapselab/collapselab/core/format/samples"
)

// What a job leaves out is the reference's default, which depends on its model.
func Example() {
	jobs, _ := samples.Read([]byte(`<samples>
		<overlapping name="Flowers" N="3" ground="True"/>
		<simpletiled name="Knots" periodic="True"/>
	</samples>`))
	for _, job := range jobs {
		fmt.Println(job.Name, job.Width, "by", job.Height, job.Heuristic)
	}
	// Output:
	// Flowers 48 by 48 entropy
	// Knots 24 by 24 entropy
}
