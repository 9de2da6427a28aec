// Each turn takes the queue and leaves nil behind, so tasks posted meanwhile go to a new array.

package main

import "fmt"

type loop struct {
	queue []int
	ran   []int
}

func (l *loop) post(task int) { l.queue = append(l.queue, task) }

func (l *loop) take() []int {
	tasks := l.queue
	l.queue = nil
	return tasks
}

func (l *loop) turn() {
	l.ran = l.ran[:0]
	for _, task := range l.take() {
		if task > 1 {
			l.post(task / 2)
			l.post(task - task/2)
		}
		l.ran = append(l.ran, task)
	}
}

func main() {
	l := &loop{}
	l.post(5)
	for len(l.queue) > 0 {
		l.turn()
		fmt.Println(l.ran)
	}
}
