// The guard lets the append run only when there is room, so the pointer to the hub stays valid.

package main

import "fmt"

type device struct{ links int }

func plug(devices []device) []device {
	if len(devices) == cap(devices) {
		return devices
	}
	hub := &devices[0]
	devices = append(devices, device{})
	hub.links++
	return devices
}

func main() {
	devices := make([]device, 1, 3)
	for i := 0; i < 4; i++ {
		devices = plug(devices)
	}
	fmt.Println(len(devices), devices[0].links)
}
