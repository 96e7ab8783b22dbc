// This program takes every kind of way through a function, and prints where it has been.
package main

import (
	"fmt"
	"regexp"
	"runtime"
	"sync"
)

// tangled has a loop with two ways in.
func tangled(n int) (sum int) {
	if n%2 == 0 {
		goto second
	}
first:
	sum += n
	runtime.Gosched()
second:
	if sum, n = sum*3+1, n-1; n > 0 {
		goto first
	}
	return sum
}

// deep makes its stack grow in the middle of a loop.
func deep(n int) (sum int) {
	var room [40]int
	for i := range 3 {
		if room[i] = n; i == 1 && n > 0 {
			sum += deep(n - 1)
		}
	}
	return sum + room[2]
}

func rescued(pointer *int, list []int) (said string) {
	defer func() { said += fmt.Sprint(recover()) }()
	for i := 0; ; i++ {
		defer func() { said += fmt.Sprint(i) }()
		if said += fmt.Sprint(list[i]); i == 2 {
			said += fmt.Sprint(*pointer)
		}
	}
}

func main() {
	numbers, sums := make(chan int), make([]int, 3)
	var all sync.WaitGroup
	for worker := range sums {
		all.Go(func() {
		outer:
			for i := range 40 {
				for j := range 40 {
					if j > i {
						continue outer
					}
					if numbers <- i * j; j%17 == 0 {
						runtime.GC()
					}
					sums[worker] += tangled(j)
				}
			}
		})
	}
	go func() { all.Wait(); close(numbers) }()
	total := 0
	for n := range numbers {
		total += n
	}
	fmt.Println(total, sums, deep(5000), rescued(nil, []int{1, 2, 3}), rescued(&total, []int{1}))
	fmt.Println(regexp.MustCompile(`(a|ab)*(c+)`).FindAllStringSubmatch("abaabcc ac", -1))
}
