/** The better the sound keeps its times and pitch, the earlier its kind. All past `oga` need ffmpeg. */
export const AUDIO_EXTENSIONS = 'wav flac mp3 opus ogg oga m4a aac aif aiff wma amr mp4 mov mkv webm avi mpg'.split(
  ' ',
);

const AUDIO_ENDING = new RegExp(`\\.(${AUDIO_EXTENSIONS.join('|')})$`, 'i');

export function isAudioFile(name: string): boolean {
  return AUDIO_ENDING.test(name);
}
