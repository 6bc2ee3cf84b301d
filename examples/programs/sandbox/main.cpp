// A pool to swim in, under either model: the window, the keys and the frame loop.
#include "panels.hpp"
#include "renderer.hpp"

#include <SDL.h>
#include <backends/imgui_impl_opengl2.h>
#include <backends/imgui_impl_sdl.h>
#include <fmt/format.h>
#include <imgui.h>

#include <algorithm>
#include <chrono>
#include <iostream>
#include <set>
#include <stdexcept>
#include <utility>

namespace {

using namespace sandbox;

class Window {
public:
    Window() {
        if (SDL_Init(SDL_INIT_VIDEO) != 0) fail();
        // With no display, SDL would carry on in a window that nobody can see.
        if (std::string_view(SDL_GetCurrentVideoDriver()) == "offscreen")
            throw std::runtime_error("there is no display to open a window on");
        SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
        handle = SDL_CreateWindow("watermove sandbox", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 1280, 720,
                                  SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
        if (handle == nullptr) fail();
        context_ = SDL_GL_CreateContext(handle);
        if (context_ == nullptr) fail();
        SDL_GL_SetSwapInterval(1);
        ImGui::CreateContext();
        style_panels();
        ImGui_ImplSDL2_InitForOpenGL(handle, context_);
        ImGui_ImplOpenGL2_Init();
    }
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    ~Window() {
        ImGui_ImplOpenGL2_Shutdown();
        ImGui_ImplSDL2_Shutdown();
        ImGui::DestroyContext();
        SDL_GL_DeleteContext(context_);
        SDL_DestroyWindow(handle);
        SDL_Quit();
    }

    SDL_Window* handle = nullptr;

private:
    [[noreturn]] static void fail() {
        throw std::runtime_error(fmt::format("cannot open a window: {}", SDL_GetError()));
    }

    SDL_GLContext context_ = nullptr;
};

void capture_mouse(bool captured) {
    SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE);
    ImGui::GetIO().ConfigFlags =
        captured ? ImGuiConfigFlags_NoMouse | ImGuiConfigFlags_NoMouseCursorChange : ImGuiConfigFlags_None;
}

void look(Simulation& simulation, float left, float down) {
    simulation.yaw = std::remainder(simulation.yaw + left, 360.0F);
    simulation.pitch = std::clamp(simulation.pitch + down, -89.0F, 89.0F);
}

void on_key_press(Simulation& simulation, SDL_Scancode key) {
    Model& model = simulation.tuning.model;
    if (key == SDL_SCANCODE_ESCAPE) capture_mouse(false);
    if (key == SDL_SCANCODE_F5) simulation.save_recording();
    if (key == SDL_SCANCODE_V) simulation.chase_camera = !simulation.chase_camera;
    if (key == SDL_SCANCODE_M) model = model == Model::goldsrc ? Model::immersion : Model::goldsrc;
    if (const auto place = static_cast<std::size_t>(key - SDL_SCANCODE_1); place < viewpoints.size())
        simulation.go_to(viewpoints.at(place));
}

/// Handles a frame's events and moves the player. False once the window is closed.
bool play(Simulation& simulation, float ms) {
    std::set<SDL_Scancode> tapped; // down and perhaps up again within this frame
    const bool typing = ImGui::GetIO().WantTextInput;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        ImGui_ImplSDL2_ProcessEvent(&event);
        if (event.type == SDL_QUIT) return false;
        if (event.type == SDL_MOUSEBUTTONDOWN && !ImGui::GetIO().WantCaptureMouse) capture_mouse(true);
        if (event.type == SDL_MOUSEMOTION && SDL_GetRelativeMouseMode())
            look(simulation, static_cast<float>(event.motion.xrel) * -0.1F,
                 static_cast<float>(event.motion.yrel) * 0.1F);
        if (event.type == SDL_KEYDOWN && event.key.repeat == 0 && !typing) {
            tapped.insert(event.key.keysym.scancode);
            on_key_press(simulation, event.key.keysym.scancode);
        }
    }

    const auto down = [&](SDL_Scancode key) {
        return !typing && (SDL_GetKeyboardState(nullptr)[key] != 0 || tapped.contains(key));
    };
    const auto axis = [&](SDL_Scancode more, SDL_Scancode less) {
        return (down(more) ? 1.0F : 0.0F) - (down(less) ? 1.0F : 0.0F);
    };
    look(simulation, axis(SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT) * ms * 0.12F,
         axis(SDL_SCANCODE_DOWN, SDL_SCANCODE_UP) * ms * 0.09F);
    simulation.advance(ms, {.forward = axis(SDL_SCANCODE_W, SDL_SCANCODE_S),
                            .side = axis(SDL_SCANCODE_D, SDL_SCANCODE_A),
                            .jump = down(SDL_SCANCODE_SPACE),
                            .duck = down(SDL_SCANCODE_LCTRL) || down(SDL_SCANCODE_C),
                            .shift = down(SDL_SCANCODE_LSHIFT)});
    return true;
}

void run() {
    const Window window;
    const Pool pool = build_pool();
    const Renderer renderer(pool);
    Simulation simulation(pool);

    auto last_frame = std::chrono::steady_clock::now();
    const auto frame_ms = [&] {
        const auto now = std::chrono::steady_clock::now();
        return std::clamp(std::chrono::duration<float, std::milli>(now - std::exchange(last_frame, now)).count(), 0.01F,
                          250.0F);
    };
    while (play(simulation, frame_ms())) {
        int width = 0;
        int height = 0;
        SDL_GL_GetDrawableSize(window.handle, &width, &height);
        const glm::mat4 world_to_clip = renderer.draw(simulation, width, height);

        ImGui_ImplOpenGL2_NewFrame();
        ImGui_ImplSDL2_NewFrame();
        ImGui::NewFrame();
        show_panels(simulation, pool, world_to_clip);
        ImGui::Render();
        ImGui_ImplOpenGL2_RenderDrawData(ImGui::GetDrawData());
        SDL_GL_SwapWindow(window.handle);
    }
}

} // namespace

int main(int argc, char** /*argv*/) try {
    if (argc > 1) std::cout << "The sandbox takes no arguments. Its keys are shown in its window.\n";
    else run();
} catch (const std::exception& error) {
    std::cerr << "sandbox: " << error.what() << '\n';
    return 1;
}
