/** One for each of eight players: mid tones, which stand out on paper, at night and on felt. */
export const CHART_COLOURS = ['#c4901a', '#4a8ae0', '#de5b57', '#2f9e6b', '#9d74dc', '#1ba0b2', '#d763a4', '#8a8f9c'];
