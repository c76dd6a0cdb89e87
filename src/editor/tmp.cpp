namespace mote {}
