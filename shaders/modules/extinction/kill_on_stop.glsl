/* {
  "id": "kill_on_stop",
  "stage": "extinction",
  "description": "Kills particles when their emitter's state is left or, if it has none, when the effect is stopped. It ends a particle that should last only as long as a state.",
  "aliases": ["Inactive Response", "Kill on deactivate", "Stop action", "Leave state"],
  "parameters": []
} */
bool apply(Parameters self, Particle p, float dt) {
    return load_instance(p.instance).stopped;
}
