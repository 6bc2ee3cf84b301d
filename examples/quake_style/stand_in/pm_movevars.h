/* Stands in for the SDK's header of this name. */
struct StandInVariables {
    float accelerate, friction, stepsize, rollangle, rollspeed;
};
