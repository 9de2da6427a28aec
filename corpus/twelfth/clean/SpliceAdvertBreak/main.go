// The tail is copied behind the new entry by the inner append before the outer one overwrites it.

package main

import "fmt"

func splice(schedule []string, at int, entry string) []string {
	return append(schedule[:at], append([]string{entry}, schedule[at:]...)...)
}

func main() {
	schedule := append(make([]string, 0, 8), "news", "quiz", "film")
	schedule = splice(schedule, 1, "advert")
	schedule = splice(schedule, 3, "weather")
	fmt.Println(schedule)
}
