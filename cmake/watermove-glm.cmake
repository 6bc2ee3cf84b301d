# glm 1.0 names its header-only target differently from 0.9.9.
if(TARGET glm::glm-header-only)
  set(WATERMOVE_GLM_TARGET glm::glm-header-only)
else()
  set(WATERMOVE_GLM_TARGET glm::glm)
endif()
