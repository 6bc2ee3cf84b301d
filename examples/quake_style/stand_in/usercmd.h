/* Stands in for the SDK's header of this name. */
struct StandInCommand {
    int msec, buttons;
    float forwardmove, sidemove, upmove;
};
