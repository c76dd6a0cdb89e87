/* {
  "id": "event",
  "label": "Send trigger",
  "stage": "event",
  "description": "Fires a named trigger. Any emitter can listen for it, and the game is notified of it.",
  "aliases": ["Generate Event", "Trigger Event", "Death Event", "Collision Event", "Callback", "Signal"],
  "parameters": [
    {"name": "trigger", "type": "trigger", "default": "trigger",
     "description": "The name of the trigger to fire."},
    {"name": "on", "type": "choice", "options": ["death", "birth", "collision"],
     "default": "death",
     "attributes": ["impact_position", "impact_moment", "impact_normal", "impact_count", "impact_speed"],
     "description": "The event in a particle's life that fires the trigger, at most once in each step."},
    {"name": "probability", "type": "number", "default": 1, "range": [0, 1],
     "description": "The chance that the event fires the trigger."},
    {"name": "least_speed", "label": "Min impact speed", "type": "number", "default": 0, "range": [0, 1e6], "slider": [0, 10],
     "unit": "m/s", "depends_on": "on",
     "description": "Impacts slower than this, measured along the surface's normal, are ignored."}
  ]
} */
Firing apply(Parameters self, Particle p) {
    Firing firing = self.on == EVENT_ON_BIRTH
                        ? Firing((p.events & WAS_BORN) != 0u, p.from_moment, p.from_position, UP, length(p.velocity))
                        : Firing((p.events & DIED) != 0u, p.to_moment, p.position, UP, length(p.velocity));
#ifdef PARTICLE_HAS_impact_count
    if (self.on == EVENT_ON_COLLISION) {
        Impact impact = IMPACT_OF(p);
        firing = Firing(impact.count > 0u && impact.speed >= self.least_speed, impact.moment, impact.position,
                        impact.normal, impact.speed);
    }
#endif
    firing.fired = firing.fired && random4(self.random, floatBitsToUint(p.steps)).x < self.probability;
    return firing;
}
