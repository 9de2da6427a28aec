// The retry should have headers of its own, but the copied map shares its value slices with the original.

package main

import "fmt"

func add(headers map[string][]string, name, value string) {
	headers[name] = append(headers[name], value) // want: StaleAppend
}

func main() {
	request := map[string][]string{}
	for _, hop := range []string{"edge", "lb", "mesh"} {
		add(request, "via", hop)
	}
	retry := map[string][]string{}
	for name, values := range request {
		retry[name] = values
	}
	add(request, "via", "east")
	add(retry, "via", "west") // want: StaleAppend
	fmt.Println(request["via"], retry["via"])
}
