package kit_test

import (
	"fmt"

	"github.com/collapselab/collapselab/core/city/kit"
)

// Sockets decide which modules may touch. A handed one fits only its mirror image.
func Example() {
	air := kit.Modules[kit.Index("air")]
	fmt.Println(air.Sockets[kit.Top].Carries(air.Sockets[kit.Bottom]))
	lawn := kit.Socket("lawn<")
	fmt.Println(lawn.FitsBeside("lawn<"), lawn.FitsBeside("lawn>"))
	fmt.Println(kit.Families())
	// Output:
	// true
	// false true
	// [floors walls arches stairs railings balconies bridges corridors columns roofs towers gardens fountains]
}
