// Each particle should move by its speed, but the nested position belongs to the loop's copy.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ParticleStep {
    static class Point {
        long x, y;
    }

    static class Particle {
        Point position = new Point();
        long speed;
    }

    static class World {
        final StructSlice<Particle> particles = make(struct(Particle.class), 2);

        void step() {
            for (Particle p : particles) {
                p.position.x += p.speed; // want: RangeCopyWrite
            }
        }
    }

    public static void main(String[] args) {
        World world = new World();
        world.particles.ref(1).speed = 4;
        world.step();
        println(world.particles.get(1).position.x);
    }
}
