// The swim controller from Rust, through the bindings that bindgen makes of the header. docs/c.md has the commands.
use std::os::raw::c_void;
use std::{mem, ptr};
use watermove::*;

unsafe extern "C" fn sample(_: *mut c_void, _: *const f32, _: f64, _: f32, result: *mut watermove_sample) -> i32 {
    (*result).surface = 0.0;
    1
}

fn main() {
    let water =
        watermove_water { user: ptr::null_mut(), space: WATERMOVE_Y_UP_METRES, sample: Some(sample), is_still: 1 };
    let mut feet = [0.0, -5.0, 0.0];
    unsafe {
        assert_eq!(watermove_version(), WATERMOVE_VERSION);
        let (mut swimmer, mut command, mut step): (_, _, watermove_step) = mem::zeroed();
        watermove_swim_command_default(&mut command);
        for _ in 0..1200 {
            watermove_step_from_feet(&mut swimmer, feet.as_ptr(), &command, &water, ptr::null(), ptr::null(), &mut step);
            feet[1] += step.displacement[1];
        }
        assert_eq!(step.mode, WATERMOVE_SWIMMING);
        assert_eq!(step.refusal, WATERMOVE_REFUSAL_NO_WORLD);
        println!("floats with {:.2} of the body under water", step.immersion);
    }
}
