/* {
  "id": "event",
  "stage": "event",
  "description": "Fires a named trigger, which any emitter can listen for, and a game is told of.",
  "parameters": [
    {"name": "trigger", "type": "trigger", "default": "trigger", "description": "Its name."},
    {"name": "on", "type": "choice", "options": ["death", "birth", "collision"],
     "default": "death",
     "attributes": ["impact_position", "impact_moment", "impact_normal", "impact_count", "impact_speed"],
     "description": "What fires it, at most once a step."},
    {"name": "probability", "type": "number", "default": 1, "range": [0, 1],
     "description": "The chance that it does."},
    {"name": "least_speed", "type": "number", "default": 0, "range": [0, 1e6], "slider": [0, 10],
     "unit": "m/s", "depends_on": "on",
     "description": "Slower impacts, measured along the normal, are passed over."}
  ]
} */
Firing apply(Parameters self, Particle p) {
    Firing firing = self.on == EVENT_ON_BIRTH ? Firing((p.events & WAS_BORN) != 0u, p.from_moment, p.from_position, UP, length(p.velocity))
                                              : Firing((p.events & DIED) != 0u, p.to_moment, p.position, UP, length(p.velocity));
#ifdef PARTICLE_HAS_impact_count
    if (self.on == EVENT_ON_COLLISION) {
        Impact impact = IMPACT_OF(p);
        firing = Firing(impact.count > 0u && impact.speed >= self.least_speed, impact.moment, impact.position, impact.normal, impact.speed);
    }
#endif
    firing.fired = firing.fired && random4(self.random, floatBitsToUint(p.steps)).x < self.probability;
    return firing;
}
